// input x: distinct
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<2x6xi32>) -> (tensor<2x6xi32> {jax.result_info = "result"}) {
    %0 = stablehlo.reverse %arg0, dims = [1] : tensor<2x6xi32>
    %1 = stablehlo.slice %0 [0:2, 0:5:2] : (tensor<2x6xi32>) -> tensor<2x3xi32>
    %2 = stablehlo.slice %0 [0:2, 1:6:2] : (tensor<2x6xi32>) -> tensor<2x3xi32>
    %3 = stablehlo.maximum %1, %2 : tensor<2x3xi32>
    %4 = stablehlo.slice %3 [0:2, 0:2:2] : (tensor<2x3xi32>) -> tensor<2x1xi32>
    %5 = stablehlo.slice %3 [0:2, 1:3:2] : (tensor<2x3xi32>) -> tensor<2x1xi32>
    %6 = stablehlo.maximum %4, %5 : tensor<2x1xi32>
    %7 = stablehlo.slice %3 [0:2, 2:3:2] : (tensor<2x3xi32>) -> tensor<2x1xi32>
    %8 = stablehlo.maximum %6, %7 : tensor<2x1xi32>
    %9 = stablehlo.slice %3 [0:2, 0:1] : (tensor<2x3xi32>) -> tensor<2x1xi32>
    %10 = stablehlo.concatenate %9, %8, dim = 1 : (tensor<2x1xi32>, tensor<2x1xi32>) -> tensor<2x2xi32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %11 = stablehlo.pad %10, %c, low = [0, 0], high = [0, 0], interior = [0, 1] : (tensor<2x2xi32>, tensor<i32>) -> tensor<2x3xi32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %12 = stablehlo.pad %6, %c_0, low = [0, 1], high = [0, 1], interior = [0, 1] : (tensor<2x1xi32>, tensor<i32>) -> tensor<2x3xi32>
    %13 = stablehlo.add %11, %12 : tensor<2x3xi32>
    %14 = stablehlo.slice %13 [0:2, 0:2] : (tensor<2x3xi32>) -> tensor<2x2xi32>
    %15 = stablehlo.slice %0 [0:2, 2:6:2] : (tensor<2x6xi32>) -> tensor<2x2xi32>
    %16 = stablehlo.maximum %14, %15 : tensor<2x2xi32>
    %17 = stablehlo.slice %0 [0:2, 0:1] : (tensor<2x6xi32>) -> tensor<2x1xi32>
    %18 = stablehlo.concatenate %17, %16, dim = 1 : (tensor<2x1xi32>, tensor<2x2xi32>) -> tensor<2x3xi32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %19 = stablehlo.pad %18, %c_1, low = [0, 0], high = [0, 1], interior = [0, 1] : (tensor<2x3xi32>, tensor<i32>) -> tensor<2x6xi32>
    %c_2 = stablehlo.constant dense<0> : tensor<i32>
    %20 = stablehlo.pad %13, %c_2, low = [0, 1], high = [0, 0], interior = [0, 1] : (tensor<2x3xi32>, tensor<i32>) -> tensor<2x6xi32>
    %21 = stablehlo.add %19, %20 : tensor<2x6xi32>
    %22 = stablehlo.reverse %21, dims = [1] : tensor<2x6xi32>
    return %22 : tensor<2x6xi32>
  }
}
