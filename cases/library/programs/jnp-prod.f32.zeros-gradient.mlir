// input cotangent: normal 0 1
// input x: whole -3 3
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<6xf32>, %arg1: tensor<6x4xf32>) -> (tensor<6x4xf32> {jax.result_info = "result[0]"}) {
    %0 = stablehlo.transpose %arg1, dims = [1, 0] : (tensor<6x4xf32>) -> tensor<4x6xf32>
    %1 = stablehlo.reshape %0 : (tensor<4x6xf32>) -> tensor<4x6xf32>
    %2 = stablehlo.slice %1 [0:2, 0:6] : (tensor<4x6xf32>) -> tensor<2x6xf32>
    %3 = stablehlo.slice %1 [2:4, 0:6] : (tensor<4x6xf32>) -> tensor<2x6xf32>
    %4 = stablehlo.multiply %2, %3 : tensor<2x6xf32>
    %5 = stablehlo.slice %4 [0:1, 0:6] : (tensor<2x6xf32>) -> tensor<1x6xf32>
    %6 = stablehlo.slice %4 [1:2, 0:6] : (tensor<2x6xf32>) -> tensor<1x6xf32>
    %7 = stablehlo.multiply %5, %6 : tensor<1x6xf32>
    %8 = stablehlo.reshape %7 : (tensor<1x6xf32>) -> tensor<6xf32>
    %9 = stablehlo.broadcast_in_dim %arg0, dims = [1] : (tensor<6xf32>) -> tensor<1x6xf32>
    %10 = stablehlo.multiply %5, %9 : tensor<1x6xf32>
    %11 = stablehlo.multiply %9, %6 : tensor<1x6xf32>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %12 = stablehlo.pad %10, %cst, low = [1, 0], high = [0, 0], interior = [0, 0] : (tensor<1x6xf32>, tensor<f32>) -> tensor<2x6xf32>
    %cst_0 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %13 = stablehlo.pad %11, %cst_0, low = [0, 0], high = [1, 0], interior = [0, 0] : (tensor<1x6xf32>, tensor<f32>) -> tensor<2x6xf32>
    %14 = stablehlo.add %12, %13 : tensor<2x6xf32>
    %15 = stablehlo.multiply %2, %14 : tensor<2x6xf32>
    %16 = stablehlo.multiply %14, %3 : tensor<2x6xf32>
    %cst_1 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %17 = stablehlo.pad %15, %cst_1, low = [2, 0], high = [0, 0], interior = [0, 0] : (tensor<2x6xf32>, tensor<f32>) -> tensor<4x6xf32>
    %cst_2 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %18 = stablehlo.pad %16, %cst_2, low = [0, 0], high = [2, 0], interior = [0, 0] : (tensor<2x6xf32>, tensor<f32>) -> tensor<4x6xf32>
    %19 = stablehlo.add %17, %18 : tensor<4x6xf32>
    %20 = stablehlo.transpose %19, dims = [1, 0] : (tensor<4x6xf32>) -> tensor<6x4xf32>
    return %20 : tensor<6x4xf32>
  }
}
