// input x: whole 0 1
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<9x2xi1>) -> (tensor<9x2xi1> {jax.result_info = "result"}) {
    %0 = stablehlo.slice %arg0 [0:8:2, 0:2] : (tensor<9x2xi1>) -> tensor<4x2xi1>
    %1 = stablehlo.slice %arg0 [1:9:2, 0:2] : (tensor<9x2xi1>) -> tensor<4x2xi1>
    %2 = stablehlo.xor %0, %1 : tensor<4x2xi1>
    %3 = stablehlo.slice %2 [0:3:2, 0:2] : (tensor<4x2xi1>) -> tensor<2x2xi1>
    %4 = stablehlo.slice %2 [1:4:2, 0:2] : (tensor<4x2xi1>) -> tensor<2x2xi1>
    %5 = stablehlo.xor %3, %4 : tensor<2x2xi1>
    %6 = stablehlo.slice %5 [0:1:2, 0:2] : (tensor<2x2xi1>) -> tensor<1x2xi1>
    %7 = stablehlo.slice %5 [1:2:2, 0:2] : (tensor<2x2xi1>) -> tensor<1x2xi1>
    %8 = stablehlo.xor %6, %7 : tensor<1x2xi1>
    %9 = stablehlo.slice %8 [0:0, 0:2] : (tensor<1x2xi1>) -> tensor<0x2xi1>
    %10 = stablehlo.slice %5 [2:2:2, 0:2] : (tensor<2x2xi1>) -> tensor<0x2xi1>
    %11 = stablehlo.xor %9, %10 : tensor<0x2xi1>
    %12 = stablehlo.slice %5 [0:1, 0:2] : (tensor<2x2xi1>) -> tensor<1x2xi1>
    %13 = stablehlo.concatenate %12, %11, dim = 0 : (tensor<1x2xi1>, tensor<0x2xi1>) -> tensor<1x2xi1>
    %c = stablehlo.constant dense<false> : tensor<i1>
    %14 = stablehlo.pad %13, %c, low = [0, 0], high = [1, 0], interior = [1, 0] : (tensor<1x2xi1>, tensor<i1>) -> tensor<2x2xi1>
    %c_0 = stablehlo.constant dense<false> : tensor<i1>
    %15 = stablehlo.pad %8, %c_0, low = [1, 0], high = [0, 0], interior = [1, 0] : (tensor<1x2xi1>, tensor<i1>) -> tensor<2x2xi1>
    %16 = stablehlo.or %14, %15 : tensor<2x2xi1>
    %17 = stablehlo.slice %16 [0:1, 0:2] : (tensor<2x2xi1>) -> tensor<1x2xi1>
    %18 = stablehlo.slice %2 [2:4:2, 0:2] : (tensor<4x2xi1>) -> tensor<1x2xi1>
    %19 = stablehlo.xor %17, %18 : tensor<1x2xi1>
    %20 = stablehlo.slice %2 [0:1, 0:2] : (tensor<4x2xi1>) -> tensor<1x2xi1>
    %21 = stablehlo.concatenate %20, %19, dim = 0 : (tensor<1x2xi1>, tensor<1x2xi1>) -> tensor<2x2xi1>
    %c_1 = stablehlo.constant dense<false> : tensor<i1>
    %22 = stablehlo.pad %21, %c_1, low = [0, 0], high = [1, 0], interior = [1, 0] : (tensor<2x2xi1>, tensor<i1>) -> tensor<4x2xi1>
    %c_2 = stablehlo.constant dense<false> : tensor<i1>
    %23 = stablehlo.pad %16, %c_2, low = [1, 0], high = [0, 0], interior = [1, 0] : (tensor<2x2xi1>, tensor<i1>) -> tensor<4x2xi1>
    %24 = stablehlo.or %22, %23 : tensor<4x2xi1>
    %25 = stablehlo.slice %arg0 [2:9:2, 0:2] : (tensor<9x2xi1>) -> tensor<4x2xi1>
    %26 = stablehlo.xor %24, %25 : tensor<4x2xi1>
    %27 = stablehlo.slice %arg0 [0:1, 0:2] : (tensor<9x2xi1>) -> tensor<1x2xi1>
    %28 = stablehlo.concatenate %27, %26, dim = 0 : (tensor<1x2xi1>, tensor<4x2xi1>) -> tensor<5x2xi1>
    %c_3 = stablehlo.constant dense<false> : tensor<i1>
    %29 = stablehlo.pad %28, %c_3, low = [0, 0], high = [0, 0], interior = [1, 0] : (tensor<5x2xi1>, tensor<i1>) -> tensor<9x2xi1>
    %c_4 = stablehlo.constant dense<false> : tensor<i1>
    %30 = stablehlo.pad %24, %c_4, low = [1, 0], high = [1, 0], interior = [1, 0] : (tensor<4x2xi1>, tensor<i1>) -> tensor<9x2xi1>
    %31 = stablehlo.or %29, %30 : tensor<9x2xi1>
    return %31 : tensor<9x2xi1>
  }
}
