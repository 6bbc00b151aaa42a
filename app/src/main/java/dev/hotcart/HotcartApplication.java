package dev.hotcart;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;

@SpringBootApplication(proxyBeanMethods = false)
public class HotcartApplication {

    public static void main(String[] arguments) {
        CarrierRescue.start();
        SpringApplication.run(HotcartApplication.class, arguments);
    }
}
