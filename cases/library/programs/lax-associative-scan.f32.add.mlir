// input x: whole -9 9
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<7x2xf32>) -> (tensor<7x2xf32> {jax.result_info = "result"}) {
    %0 = stablehlo.slice %arg0 [0:6:2, 0:2] : (tensor<7x2xf32>) -> tensor<3x2xf32>
    %1 = stablehlo.slice %arg0 [1:7:2, 0:2] : (tensor<7x2xf32>) -> tensor<3x2xf32>
    %2 = stablehlo.add %0, %1 : tensor<3x2xf32>
    %3 = stablehlo.slice %2 [0:2:2, 0:2] : (tensor<3x2xf32>) -> tensor<1x2xf32>
    %4 = stablehlo.slice %2 [1:3:2, 0:2] : (tensor<3x2xf32>) -> tensor<1x2xf32>
    %5 = stablehlo.add %3, %4 : tensor<1x2xf32>
    %6 = stablehlo.slice %2 [2:3:2, 0:2] : (tensor<3x2xf32>) -> tensor<1x2xf32>
    %7 = stablehlo.add %5, %6 : tensor<1x2xf32>
    %8 = stablehlo.slice %2 [0:1, 0:2] : (tensor<3x2xf32>) -> tensor<1x2xf32>
    %9 = stablehlo.concatenate %8, %7, dim = 0 : (tensor<1x2xf32>, tensor<1x2xf32>) -> tensor<2x2xf32>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %10 = stablehlo.pad %9, %cst, low = [0, 0], high = [0, 0], interior = [1, 0] : (tensor<2x2xf32>, tensor<f32>) -> tensor<3x2xf32>
    %cst_0 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %11 = stablehlo.pad %5, %cst_0, low = [1, 0], high = [1, 0], interior = [1, 0] : (tensor<1x2xf32>, tensor<f32>) -> tensor<3x2xf32>
    %12 = stablehlo.add %10, %11 : tensor<3x2xf32>
    %13 = stablehlo.slice %arg0 [2:7:2, 0:2] : (tensor<7x2xf32>) -> tensor<3x2xf32>
    %14 = stablehlo.add %12, %13 : tensor<3x2xf32>
    %15 = stablehlo.slice %arg0 [0:1, 0:2] : (tensor<7x2xf32>) -> tensor<1x2xf32>
    %16 = stablehlo.concatenate %15, %14, dim = 0 : (tensor<1x2xf32>, tensor<3x2xf32>) -> tensor<4x2xf32>
    %cst_1 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %17 = stablehlo.pad %16, %cst_1, low = [0, 0], high = [0, 0], interior = [1, 0] : (tensor<4x2xf32>, tensor<f32>) -> tensor<7x2xf32>
    %cst_2 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %18 = stablehlo.pad %12, %cst_2, low = [1, 0], high = [1, 0], interior = [1, 0] : (tensor<3x2xf32>, tensor<f32>) -> tensor<7x2xf32>
    %19 = stablehlo.add %17, %18 : tensor<7x2xf32>
    return %19 : tensor<7x2xf32>
  }
}
